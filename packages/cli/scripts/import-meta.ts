import { pathToFileURL } from "node:url";

/** Stands in for `import.meta` in a CommonJS bundle. */
export const importMeta = {
  get url(): string {
    return pathToFileURL(__filename).href;
  },
  resolve: (specifier: string): string => pathToFileURL(require.resolve(specifier)).href,
};
