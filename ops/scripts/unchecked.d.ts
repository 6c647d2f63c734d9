// What checked scripts use of the scripts that the Makefile leaves unchecked.

declare module "*/dom.js" {
  export const setup: unknown;
}

declare module "*/felt.js" {
  export function felt(scene: object, taps?: { dealt?: string[] | null }): Element[];
}
