// Gives jsdom the parts of a browser that the components call. None of them measures anything.
const nothing = (): void => undefined;

function provide(target: object, parts: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(parts)) {
    if (!Reflect.get(target, name)) Reflect.set(target, name, value);
  }
}

// One set-up file often serves tests that run without a DOM too.
if (typeof Element !== 'undefined') {
  provide(Element.prototype, {
    hasPointerCapture: () => false,
    setPointerCapture: nothing,
    releasePointerCapture: nothing,
    scrollIntoView: nothing,
  });
  provide(globalThis, {
    ResizeObserver: class {
      observe = nothing;
      unobserve = nothing;
      disconnect = nothing;
    },
    // With reduced motion a balance shows at once, and confetti asks for no canvas.
    matchMedia: (query: string) =>
      Object.assign(new EventTarget(), {
        media: query,
        matches: query === '(prefers-reduced-motion: reduce)',
      }),
  });
}

export {};
