/** The URL of a module's own chunk. See `vite.config.js`. */
declare module "*?chunk-url" {
  const url: string;
  export default url;
}
