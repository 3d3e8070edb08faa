export const ANNOTATION_METHODS = ['default'] as const;
export type AnnotationMethod = (typeof ANNOTATION_METHODS)[number];

export const DISCOVERY_METHODS = ['default'] as const;
export type DiscoveryMethod = (typeof DISCOVERY_METHODS)[number];
