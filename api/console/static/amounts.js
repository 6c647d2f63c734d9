// Amounts as people type them. One that can be read two ways is refused, and none is ever rounded.

/** @typedef {{symbol: string, decimals: number}} MoneyFormat */

const MOST_DIGITS = 12;
const FIGURE = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/;

/**
 * In minor units, without passing through a fraction; or else why it is not taken.
 * @type {(typed: string, money: MoneyFormat) => number | {why: string}}
 */
export function readAmount(typed, { symbol, decimals }) {
  const [text, sign] = [typed.trim(), symbol.trim()];
  const figure = text.startsWith(sign) ? text.slice(sign.length).trim() : text;
  const [, grouped = "", part = ""] = figure.match(FIGURE) ?? [];
  const whole = grouped.replaceAll(",", "");
  const example = decimals ? `1500 or 12.${"5".padEnd(decimals, "0")}` : "1500";
  if (!whole && !part) return { why: `'${text}' is not an amount. Type one such as ${example}.` };
  const pointMayGroup = decimals !== 3 && /^[1-9]\d{0,2}\.\d{3}$/.test(figure);
  const commaMayBeDecimal = decimals >= 3 && /^\d+,\d{3}$/.test(figure);
  if (pointMayGroup || commaMayBeDecimal)
    return { why: `'${text}' could be in thousands, or have decimals. Type it as in ${example}.` };
  if (part.length > decimals) return { why: `'${text}' has too many decimals, and amounts are never rounded.` };
  if (whole.length > MOST_DIGITS) return { why: `'${text}' is too large.` };
  return Number(whole + part.padEnd(decimals, "0"));
}
