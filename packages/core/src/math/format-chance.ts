/** A chance from 0 to 1 as a percentage, such as `43.0%`. Only what is certain or impossible reads 100% or 0%. */
export function formatChance(chance: number, decimals: number = 1): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  const step = 10 ** -decimals;
  const percent = 100 * chance;
  if (percent < step) return `<${step.toFixed(decimals)}%`;
  if (percent > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}
