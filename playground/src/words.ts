const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

export function numberText(value: number): string {
  return numbers.format(value);
}

export function counted(count: number, noun: string): string {
  return `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The engine's messages begin in lower case, and have no full stop. */
export function sentence(message: string): string {
  return ended(message.charAt(0).toUpperCase() + message.slice(1));
}

export function ended(message: string): string {
  return message.endsWith("?") ? message : `${message}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Without the characters that would break a line, or steer a terminal that it is pasted into. */
export function oneLine(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\u00a0]/gu, " ");
}
