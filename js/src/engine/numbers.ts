// Real numbers as C++ prints them, for js/native/numbers.cpp.

function unusual(number: number): string {
  return Number.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
}

/** The fewest digits that read back as the same number, with an exponent if that is shorter. */
export function shortest(number: number): string {
  if (!Number.isFinite(number)) return unusual(number);
  const size = Math.abs(number);
  if (size >= 0.001 && size < 1e16) return String(number);
  const [digits = "", power = ""] = number.toExponential().split("e");
  const withExponent = `${digits}e${power.charAt(0)}${power.slice(1).padStart(2, "0")}`;
  const plain = size >= 1 ? BigInt(number).toString() : String(number);
  return plain.includes("e") || withExponent.length < plain.length ? withExponent : plain;
}

/** The same for a number of single precision. */
export function shortestFloat(number: number): string {
  let digits = 1;
  while (digits < 9 && Math.fround(Number(number.toPrecision(digits))) !== number) ++digits;
  return shortest(Number(number.toPrecision(digits)));
}

export function scientific(number: number, decimals: number): string {
  return Number.isFinite(number) ? number.toExponential(decimals) : unusual(number);
}
