import type { Model } from './state/model.ts';

/** An island is a Preact component that the build renders and the page brings to life. */
export type IslandProps<Props> = Props & { model: Model };
