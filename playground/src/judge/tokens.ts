/** The words of a judge's input. Its errors name the line, in the words of `gridroute judge solve`. */
export class Tokens {
  private readonly words: Iterator<RegExpExecArray, undefined>;
  private offset = 0;

  constructor(private readonly text: string) {
    this.words = text.matchAll(/\S+/g);
  }

  fail(message: string): never {
    throw new Error(`line ${this.text.slice(0, this.offset).split("\n").length}: ${message}`);
  }

  word(what: string): string {
    return this.next() ?? this.fail(`the input ends before ${what}`);
  }

  number(what: string, least: number, most: number): number {
    const word = this.word(what);
    if (/^\+?\d+$/.test(word) && Number(word) >= least && Number(word) <= most) return Number(word);
    return this.fail(
      `${what} must be a whole number from ${least} to ${most}, not ${quoted(word)}`,
    );
  }

  expectEnd(last: string): void {
    const word = this.next();
    if (word !== undefined) this.fail(`${quoted(word)} comes after ${last}; is the count too low?`);
  }

  private next(): string | undefined {
    const { value } = this.words.next();
    this.offset = value?.index ?? this.offset;
    return value?.[0];
  }
}

function quoted(word: string): string {
  return word.length > 24 ? `'${word.slice(0, 24)}…'` : `'${word}'`;
}
