/** What `pith install` writes above a plugin's bundle, as the constant `INSTALLED`. */
export interface Installed {
  /** Its name in `pith install`. */
  host: string;
  /** The shell line that starts `pith serve`. */
  serve: string;
  /** The shell line of the hook in the host's settings. */
  hook: string;
}

declare const INSTALLED: Installed;

export const installed = (): Installed => INSTALLED;
