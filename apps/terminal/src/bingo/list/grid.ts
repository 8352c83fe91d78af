import { InputError, tidy } from "@fairdraw/core/base";
import { checkGrid, LIST_SIZES, type ListGrid } from "@fairdraw/core/bingo/variants";

/** The flags that say how a list is read and played. */
export interface ListFlags {
  size?: string;
  free?: boolean;
  header?: boolean;
  tidy?: boolean;
}

/**
 * The grid that the flags give. Another size starts with its usual centre.
 * @throws {@link InputError} if there is no such grid.
 */
export function gridOf({ size: typed, free }: ListFlags, usual: ListGrid = checkGrid({})): ListGrid {
  const size = typed === undefined ? usual.size : LIST_SIZES.find((it) => String(it) === tidy(typed));
  if (!size) throw new InputError({ code: "no-such-size", sizes: LIST_SIZES, found: typed ?? "" }, "size");
  return checkGrid({ size, free: free ?? (size === usual.size ? usual.free : undefined) });
}
