/** A path such as `/heads/` as it must be written in a link, since the site may live under a sub-path. */
export function sitePath(path: string): string {
  return `${process.env.BASE_PATH}${path}`;
}
