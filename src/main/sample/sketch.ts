import type { Random } from '../maths/random.ts';

export const WIDTH = 960;
export const HEIGHT = 720;

export interface Light {
  sky: [top: string, horizon: string];
  sun: string;
  far: string;
  near: string;
  dark: string;
}

export const LIGHTS: Light[] = [
  { sky: ['#6fb1e4', '#dff0f7'], sun: '#fffbe6', far: '#a5c4d4', near: '#6f9aa8', dark: '#2f4a54' },
  { sky: ['#f08f74', '#fde3ae'], sun: '#fff4d6', far: '#dc9a86', near: '#a86a6c', dark: '#4a3040' },
  { sky: ['#5d64a8', '#f3b8b4'], sun: '#ffe6cf', far: '#a58ab4', near: '#6f6396', dark: '#2d2b50' },
  { sky: ['#7cc4c0', '#f4f1cf'], sun: '#ffffff', far: '#a3c7b2', near: '#679a86', dark: '#28463f' },
  { sky: ['#9fb2c4', '#eee6d8'], sun: '#fffaf0', far: '#b4bcc0', near: '#85939b', dark: '#38434c' },
];

/** Seeded choices for one drawing. */
export class Sketch {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  between(least: number, most: number): number {
    return Math.round(least + this.#random() * (most - least));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)]!;
  }

  repeat(count: number, shape: (index: number) => string): string {
    return Array.from({ length: count }, (_, index) => shape(index)).join('');
  }

  /** Stands a figure on a point, facing either way. */
  place(x: number, y: number, percent: number, figure: string): string {
    const scale = percent / 100;
    return `<g transform="translate(${x} ${y}) scale(${this.pick([scale, -scale])} ${scale})">${figure}</g>`;
  }

  /** A whole picture: the sky, and the given scene in front of it. */
  underSky({ sky, sun }: Light, scene: string): string {
    const x = this.between(120, 840);
    const y = this.between(130, 330);
    const radius = this.between(45, 80);
    const cloud = () => {
      const left = this.between(-60, 860);
      const top = this.between(40, 280);
      const width = this.between(130, 280);
      return `<g fill="#fff" opacity="0.4"><rect x="${left}" y="${top}" width="${width}" height="26" rx="13"/>
        <rect x="${left + 35}" y="${top - 18}" width="${width / 2}" height="30" rx="15"/></g>`;
    };
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
      <linearGradient id="sky" x2="0" y2="1"><stop stop-color="${sky[0]}"/><stop offset="0.7" stop-color="${sky[1]}"/></linearGradient>
      <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/>
      <circle cx="${x}" cy="${y}" r="${1.6 * radius}" fill="${sun}" opacity="0.25"/>
      <circle cx="${x}" cy="${y}" r="${radius}" fill="${sun}"/>
      ${this.repeat(this.between(2, 4), cloud)}${scene}</svg>`;
  }
}
