/** The least and the most that a control takes. A link from elsewhere is held to the same. */
export const ranges = {
  price: { min: 0, max: 1000 },
  clearance: { min: 0, max: 100 },
  body: { min: 1, max: 50 },
  spacing: { min: 0, max: 5 },
  reach: { min: 0, max: 1e9 },
  /** For radii, and the coordinates of holds. */
  distance: { min: 0, max: 1e9 },
};

export const longestName = 200;
export const mostZones = 10_000;
export const mostHolds = 200_000;
/** Of stops, of links and of wires. */
export const mostOthers = 500;
