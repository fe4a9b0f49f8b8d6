// The watching views' style sheets may need nothing that Chromium 68 lacks.

// A browser that lacks these loses nothing that it needs.
const optional = [
  "prefers-color-scheme",
  "prefers-reduced-motion",
  "css-focus-visible",
  "viewport-unit-variants", // `dvh`, after the same in `vh`.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        browsers: ["chrome 68"],
        ignorePartialSupport: true,
        ignore: [...optional, "css-math-functions"], // It takes `minmax()` for `max()`.
      },
    ],
    "function-disallowed-list": ["min", "max", "clamp", "color-mix"],
    "property-disallowed-list": ["/^inset/", "/-(inline|block)/", "aspect-ratio"],
    "selector-pseudo-class-disallowed-list": ["is", "where", "has"],
  },
};
