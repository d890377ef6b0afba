export const VAT = { AT: 20, BE: 21, DE: 19, DK: 25, ES: 21, FI: 25.5, FR: 20, IE: 23, IT: 22, NL: 21 };

/** The price in cents with VAT. It has a fault on purpose: the rate is cut to a whole number. */
export function gross(cents, country) {
  return Math.round((cents * (100 + Math.trunc(VAT[country]))) / 100);
}
