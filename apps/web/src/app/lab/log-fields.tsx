import type { LogFlags } from "@fairdraw/core/audit/log";
import type { ReactElement } from "react";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Columns } from "@/ui/layout.tsx";
import { CONTROLS } from "./controls.ts";
import styles from "./lab.module.css";

const HINTS = [
  ["pool", "Such as 1-69."],
  ["pick", "Later ones, such as a bonus, are left out."],
  ["columns", "By heading, letter or number, such as B-G."],
  ["weights", "If outcomes are not equally likely: red=18, black=18, green=2."],
  ["since", "Such as 2015-10-07."],
  ["until", "Such as 2024-12-31."],
] as const;

const DATE_ORDERS = [
  { value: "", label: "Work it out" },
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
];

interface LogFieldsProps {
  flags: LogFlags;
  onChange: (flags: LogFlags) => void;
}

/** The ways to say how a log is to be read. An empty field leaves it to the reader. */
export function LogFields({ flags, onChange }: LogFieldsProps): ReactElement {
  return (
    <>
      <Columns least="18rem" className={styles.fields}>
        {HINTS.map(([name, hint]) => (
          <Field
            key={name}
            label={CONTROLS[name]}
            hint={hint}
            value={flags[name] ?? ""}
            onChange={(text) => onChange({ ...flags, [name]: text.trim() === "" ? undefined : text })}
            name={name}
          />
        ))}
        <Select
          label={CONTROLS.dateOrder}
          value={flags.dateOrder ?? ""}
          options={DATE_ORDERS}
          onChange={(order) => onChange({ ...flags, dateOrder: order || undefined })}
        />
      </Columns>
      {(["repeats", "counts", "order", "skipBadRows"] as const).map((name) => (
        <Checkbox
          key={name}
          label={CONTROLS[name]}
          value={flags[name] ?? false}
          onChange={(isOn) => onChange({ ...flags, [name]: isOn })}
        />
      ))}
    </>
  );
}
