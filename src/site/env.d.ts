declare module 'scene:*' {
  const scene: import('../tracer/description.ts').Scene;
  export default scene;
}

declare namespace App {
  interface Locals {
    /** The exports of the page's file in `components/chapters`. */
    model: Record<string, unknown>;
  }
}
