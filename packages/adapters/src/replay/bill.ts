/** Prices of a token, where plain input costs 1. */
const CACHE_READ = 0.1;
const CACHE_WRITE = 1.25;
const OUTPUT = 5;

export const PROMPTS = "prompts";
export const REPLIES = "replies";

/** A model's context and what has been paid for it so far, by group. */
export class Bill {
  readonly paid = new Map<string, number>();
  private readonly pieces: { group: string; tokens: number }[] = [];
  /** The pieces before this one were sent as they are now. */
  private cached = 0;

  /** Returns the piece's place. */
  add(group: string, tokens: number): number {
    return this.pieces.push({ group, tokens }) - 1;
  }

  /** Changing a piece makes it and all after it new text again. */
  change(place: number, tokens: number): void {
    this.pieces[place]!.tokens = tokens;
    this.cached = Math.min(this.cached, place);
  }

  /** The model reads the whole context and replies. */
  request(replyTokens: number, group: string = REPLIES): void {
    for (const [place, piece] of this.pieces.entries()) {
      this.pay(piece.group, piece.tokens * (place < this.cached ? CACHE_READ : CACHE_WRITE));
    }
    this.cached = this.pieces.length;
    this.pay(group, replyTokens * OUTPUT);
    this.add(group, replyTokens);
  }

  private pay(group: string, price: number): void {
    this.paid.set(group, (this.paid.get(group) ?? 0) + price);
  }
}
