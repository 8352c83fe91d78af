import { range } from "@fairdraw/core/base";
import { parseBall } from "@fairdraw/core/bingo/variants";
import { type ComponentProps, type ReactElement, useId } from "react";
import { LineForm } from "@/ui/line-form.tsx";
import { useEvening } from "../evening/use-evening.ts";

interface ItemFormProps extends Omit<ComponentProps<typeof LineForm>, "name" | "onEnter"> {
  onItem: (item: number) => void;
}

/** Takes what came out of a cage: a ball's number, or an item's text, which the browser helps to complete. */
export function ItemForm({ onItem, ...form }: ItemFormProps): ReactElement {
  const { variant } = useEvening();
  const list = useId();
  return (
    <>
      <LineForm
        name="ball"
        {...(variant.showsText ? { list, dir: "auto", autoCapitalize: "none" } : { inputMode: "numeric" })}
        {...form}
        onEnter={(text) => onItem(parseBall(text, variant))}
      />
      {variant.showsText && (
        <datalist id={list}>
          {range(1, variant.count).map((item) => (
            <option key={item} value={variant.nameOf(item)} />
          ))}
        </datalist>
      )}
    </>
  );
}
