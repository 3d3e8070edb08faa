import type { Contrast, Exploration } from '../topics.ts';
import { graphPlot } from './graph-plot.ts';
import { layOutMap } from './map-layout.ts';
import { mapPlot, type Viewport } from './map-plot.ts';
import { matrixPlot } from './matrix-plot.ts';
import type { Plot } from './plot.ts';
import { sensesPlot } from './senses-plot.ts';

export type ViewName = 'map' | 'senses' | 'graph' | 'matrices';

/** A view as it is on screen, to be exported. */
export interface ViewRequest extends Partial<Viewport> {
  view: ViewName;
  pair?: [number, number];
}

interface ViewData extends Partial<Viewport> {
  run: Exploration;
  contrast?: Contrast;
  focus?: number[];
  mostPictures?: number;
}

export const EXPLORE_VIEWS: Record<
  ViewName,
  { title: string; about: string; layOut: (data: ViewData, width: number) => Plot | undefined }
> = {
  map: {
    title: 'Map',
    about: 'Each island is a topic. Within it, photos that look alike lie together.',
    layOut: ({ run, height, zoom, mostPictures }, width) =>
      mapPlot(run, layOutMap(run), { width, height: height ?? 0.75 * width, zoom }, { mostPictures }),
  },
  senses: {
    title: 'Two senses',
    about: 'The pictures and the words (by χ²) that most tell two topics apart.',
    layOut: ({ run, contrast }, width) => contrast && sensesPlot(run, contrast, width),
  },
  graph: {
    title: 'The complex graph',
    about:
      'Each band is a topic. Left arcs join themes that occur together, ribbons join themes to photos, and right arcs join photos that look alike. Wider is stronger.',
    layOut: ({ run, focus }, width) => graphPlot(run, width, { focus }),
  },
  matrices: {
    title: 'Links between clusters',
    about:
      'More colour is a stronger link. A clear diagonal means that each topic’s words go with its own photos and no others.',
    layOut: ({ run, focus }, width) => matrixPlot(run, width, focus),
  },
};
