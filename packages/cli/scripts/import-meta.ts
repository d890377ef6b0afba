const toUrl = (path: string): string => process.getBuiltinModule("node:url").pathToFileURL(path).href;

/** Stands in for `import.meta` in a CommonJS bundle. */
export const importMeta = {
  get url(): string {
    return toUrl(__filename);
  },
  resolve: (specifier: string): string => toUrl(require.resolve(specifier)),
};
