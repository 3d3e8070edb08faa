import { HEIGHT, WIDTH, type Light, type Sketch } from './sketch.ts';

const GROUND = 680;
const BAY = 36;

/** A tower crane, about 560 high, with its foot at the origin. */
function towerCrane(sketch: Sketch, { dark }: Light): string {
  const paint = sketch.pick(['#f2b01e', '#e4572e', '#f28a1e']);
  const mastBays = sketch.between(12, 14);
  const jibBays = sketch.between(10, 13);
  const top = -BAY * mastBays;
  const reach = BAY * jibBays;
  const trolley = sketch.between(reach / 2, reach - 30);
  const load = top + sketch.between(110, 220);
  return `<g fill="none" stroke="${paint}" stroke-linejoin="round">
      <path stroke-width="6" d="M-18 0V${top}L0 ${top - 90} 18 ${top}V0M-150 ${top}H${reach}l-18-26H18"/>
      <path stroke-width="3.5" d="M-18 0${sketch.repeat(mastBays, () => `l36-${BAY}h-36`)}M0 ${top}${sketch.repeat(jibBays, () => 'l18-26 18 26')}"/>
    </g>
    <path fill="none" stroke="${dark}" stroke-width="2.5"
      d="M-140 ${top}L0 ${top - 90} ${0.7 * reach} ${top - 26}M${trolley} ${top}V${load}l-42 36m42-36 42 36"/>
    <g fill="${dark}"><rect x="-150" y="${top - 8}" width="58" height="50"/><rect x="${trolley - 14}" y="${top}" width="28" height="12"/>
      <circle cx="${trolley}" cy="${load}" r="8"/><rect x="${trolley - 70}" y="${load + 36}" width="140" height="16"/></g>
    <rect x="18" y="${top + 4}" width="46" height="42" rx="6" fill="#f5f5f2"/><rect x="36" y="${top + 11}" width="23" height="20" fill="${dark}"/>`;
}

function skyline(sketch: Sketch, colour: string, tallest: number): string {
  return sketch.repeat(10, (i) => {
    const x = 100 * i + sketch.between(-20, 10);
    const y = GROUND - sketch.between(70, tallest);
    const light = (n: number) =>
      `<rect x="${x + 12 + 24 * (n % 3)}" y="${y + 16 + 28 * Math.floor(n / 3)}" width="12" height="14" fill="#fff" opacity="${sketch.pick([0.1, 0.35])}"/>`;
    return `<rect x="${x}" y="${y}" width="86" height="${HEIGHT}" fill="${colour}"/>${sketch.repeat(24, light)}`;
  });
}

function frame(sketch: Sketch, x: number, colour: string): string {
  const floors = sketch.between(3, 5);
  const slabs = sketch.repeat(floors, (i) => `M${x - 12} ${GROUND - 52 * (i + 1)}h264`);
  const columns = sketch.repeat(5, (i) => `M${x + 60 * i} ${GROUND}v-${52 * floors + sketch.pick([0, 36])}`);
  return `<path d="${slabs}${columns}" stroke="${colour}" stroke-width="10"/>`;
}

export function drawBuildingSite(sketch: Sketch, light: Light): string {
  const stripe = (i: number) => `<path d="M${48 * i} ${GROUND + 8}l14-22h20l-14 22z" fill="#f2b01e"/>`;
  return sketch.underSky(
    light,
    `${skyline(sketch, light.far, 330)}${skyline(sketch, light.near, 190)}
    ${frame(sketch, sketch.pick([sketch.between(40, 150), sketch.between(580, 680)]), light.dark)}
    ${sketch.place(sketch.between(430, 530), GROUND, sketch.between(95, 108), towerCrane(sketch, light))}
    <rect y="${GROUND - 14}" width="${WIDTH}" height="${HEIGHT}" fill="${light.dark}"/>${sketch.repeat(20, stripe)}`,
  );
}
