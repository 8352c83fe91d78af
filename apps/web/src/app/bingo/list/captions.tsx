import { range } from "@fairdraw/core/base";
import type { ReactElement } from "react";
import { Button } from "@/ui/button.tsx";
import { Checkbox, Field } from "@/ui/field.tsx";
import styles from "./list.module.css";
import { useList } from "./use-list.ts";

/** The list's own pictures, each with its caption. */
export function Captions(): ReactElement {
  const { list, change } = useList();
  const { pictures, hideCaptions } = list;
  return (
    <div>
      <Checkbox
        label="Show the captions on the cards"
        value={!hideCaptions}
        onChange={(shows) => change({ hideCaptions: !shows })}
      />
      <ul className={styles.pictures} aria-label="Pictures">
        {range(0, pictures.length - 1).map((place) => {
          const { caption, picture } = pictures[place];
          return (
            <li key={place}>
              <img src={picture} alt="" />
              <Field
                label={`Caption of picture ${place + 1}`}
                hidesLabel
                placeholder="Its caption"
                value={caption}
                onChange={(caption) => change({ pictures: pictures.with(place, { caption, picture }) })}
              />
              <Button
                tone="quiet"
                aria-label={`Remove picture ${place + 1}`}
                onClick={() => change({ pictures: pictures.toSpliced(place, 1) })}
              >
                Remove
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
