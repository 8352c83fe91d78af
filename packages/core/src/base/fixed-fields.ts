/**
 * Gives an object fields that cannot be changed. Unlike `#private` ones they are printed and compared, and unlike
 * freezing this leaves room for the fields of a subclass.
 */
export function fixFields<Target extends object>(target: Target, fields: Partial<Target>): void {
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(target, name, { value, enumerable: true });
}
