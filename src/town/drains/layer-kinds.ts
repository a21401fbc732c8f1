export const LAYER_KINDS = ['catch-basin', 'outfall', 'boundary'] as const;
export type LayerKind = (typeof LAYER_KINDS)[number];
