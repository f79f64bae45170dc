/** The numbers, cells and names that an error or a warning is about. */
export type Facts = Readonly<Record<string, number | string | readonly number[] | null>>;

/** Something that was read in a way that its author may not expect. */
export interface Warning {
  code: string;
  message: string;
  facts: Facts;
}

/**
 * Bad input, such as an end outside the grid or a malformed map. "No route" is a result and never
 * an error, and a value of the wrong type is a `TypeError`.
 */
export class GridrouteError extends Error {
  override readonly name = "GridrouteError";

  constructor(
    /** One word for programs, such as "outside_grid". Later releases may add codes. */
    readonly code: string,
    message: string,
    readonly facts: Facts = {},
  ) {
    super(message);
  }
}
