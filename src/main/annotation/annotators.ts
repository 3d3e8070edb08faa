import type { AnnotationMethod } from '../../shared/methods.ts';
import type { Annotator } from './annotator.ts';
import { localRidge } from './local-ridge.ts';

export const ANNOTATORS: Record<AnnotationMethod, Annotator> = { default: localRidge };
