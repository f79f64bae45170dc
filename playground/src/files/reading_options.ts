/** How to read a file. The names are those that the engine's messages use. */
export interface ReadingOptions {
  /** Left out, numbers are walls unless that would leave no cell free. */
  numbers?: "walls" | "costs";
  legend?: string;
  walls?: string;
  invert?: boolean;
  skip?: number;
  header?: boolean;
  separator?: string;
  /** In an image, pixels darker than this are walls, from 0 for black to 1 for white. */
  threshold?: number;
}

export function isImage(file: File): boolean {
  return file.type.startsWith("image/");
}
