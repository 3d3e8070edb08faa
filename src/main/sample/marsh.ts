import { HEIGHT, WIDTH, type Light, type Sketch } from './sketch.ts';

const INK = '#23262b';

/** A red-crowned crane, about 430 high, with its feet at the origin. */
function bird(sketch: Sketch): string {
  const headX = sketch.between(85, 125);
  const headY = sketch.between(-430, -385);
  const otherLeg = sketch.pick(['M12-180 24-92 30 0', 'M12-180 58-118 4-96l-8 22']);
  const wing = sketch.pick([
    '<path d="M42-244C0-268-70-238-104-192-40-182 24-196 42-244" fill="#dfe3e6"/>',
    `<path d="M-50-380-150-410l30 36-52-10 42 36-46 4 50 26-34 14 60 12z" fill="${INK}"/>
     <path d="M40-244C30-320-10-372-84-398-104-340-112-280-50-228z" fill="#eef1f2"/>`,
  ]);
  return `<path d="M-8-180-16-92-8 0${otherLeg}" fill="none" stroke="${INK}" stroke-width="6" stroke-linejoin="round"/>
    <path d="M-70-232C-130-226-160-180-152-132l18-24 4 30 16-30 10 24 34-46z" fill="${INK}"/>
    <path d="M72-250C50-284-50-272-112-196-60-150 60-160 76-226z" fill="#fafbfb"/>${wing}
    <path d="M60-244C112-280 ${headX - 56} ${headY + 50} ${headX - 4} ${headY}" fill="none" stroke="${INK}" stroke-width="17" stroke-linecap="round"/>
    <path d="M48-232C66-246 78-256 80-276" fill="none" stroke="#fafbfb" stroke-width="26" stroke-linecap="round"/>
    <g transform="translate(${headX} ${headY}) rotate(${sketch.between(-20, 20)})">
      <path d="M12-5 76 5 12 7z" fill="#c9a25a"/><ellipse rx="19" ry="13" fill="${INK}"/>
      <ellipse cx="-7" cy="-1" rx="12" ry="10" fill="#fafbfb"/><ellipse cx="3" cy="-10" rx="11" ry="5" fill="#d63a2f"/>
    </g>`;
}

function hills(sketch: Sketch, base: number, height: number, colour: string): string {
  const ridge = sketch.repeat(
    4,
    (i) =>
      `Q${240 * i + 120} ${base - sketch.between(20, height)} ${240 * i + 240} ${base - sketch.between(10, 40)}`,
  );
  return `<path d="M0 ${base}V${base - 30}${ridge}V${base}z" fill="${colour}"/>`;
}

function reed(sketch: Sketch, x: number, colour: string): string {
  const tipX = x + sketch.between(-35, 35);
  const tipY = HEIGHT - sketch.between(90, 270);
  return `<path d="M${x} ${HEIGHT}Q${x} ${tipY + 70} ${tipX} ${tipY}" fill="none" stroke="${colour}" stroke-width="4"/>
    ${sketch.pick(['', `<ellipse cx="${tipX}" cy="${tipY}" rx="6" ry="22" fill="${colour}"/>`])}`;
}

export function drawMarsh(sketch: Sketch, light: Light): string {
  const shore = sketch.between(450, 520);
  const ripple = () =>
    `<rect x="${sketch.between(0, WIDTH)}" y="${sketch.between(shore + 12, HEIGHT)}" width="${sketch.between(50, 190)}" height="4" rx="2" fill="#fff" opacity="0.4"/>`;
  const birds = sketch.pick([
    () => sketch.place(sketch.between(380, 580), 670, sketch.between(120, 140), bird(sketch)),
    () =>
      sketch.place(sketch.between(250, 330), 620, sketch.between(85, 100), bird(sketch)) +
      sketch.place(sketch.between(620, 700), 680, sketch.between(110, 130), bird(sketch)),
  ]);
  return sketch.underSky(
    light,
    `${hills(sketch, shore, 230, light.far)}${hills(sketch, shore, 90, light.near)}
    <rect y="${shore}" width="${WIDTH}" height="${HEIGHT}" fill="${light.sky[0]}" opacity="0.75"/>
    ${sketch.repeat(16, ripple)}${birds()}
    ${sketch.repeat(26, (i) => reed(sketch, i % 2 ? sketch.between(0, 170) : sketch.between(790, WIDTH), light.dark))}`,
  );
}
