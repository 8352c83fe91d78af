import type { LogFlags } from "@fairdraw/core/audit/log";
import type { ReactElement } from "react";
import { Checkbox, Field, Select } from "@/ui/field.tsx";
import { Columns } from "@/ui/layout.tsx";
import styles from "./lab.module.css";

/** Messages name the tester's flags, so each field shows its own. */
const TEXT_FIELDS = [
  ["pool", "Numbers in the pool (--pool)", "Such as 1-69."],
  ["pick", "Numbers in a draw (--pick)", "Later ones, such as a bonus, are left out."],
  ["columns", "Columns of the draw (--columns)", "By heading, letter or number, such as B-G."],
  ["since", "First day (--since)", "Such as 2015-10-07."],
  ["until", "Last day (--until)", "Such as 2024-12-31."],
] as const;

const DATE_ORDERS = [
  { value: "", label: "Work it out" },
  { value: "dmy", label: "Day first (dmy)" },
  { value: "mdy", label: "Month first (mdy)" },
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
        {TEXT_FIELDS.map(([name, label, hint]) => (
          <Field
            key={name}
            label={label}
            hint={hint}
            value={flags[name] ?? ""}
            onChange={(text) => onChange({ ...flags, [name]: text.trim() === "" ? undefined : text })}
            name={name}
          />
        ))}
        <Select
          label="Order of dates (--date-order)"
          value={flags.dateOrder ?? ""}
          options={DATE_ORDERS}
          onChange={(order) => onChange({ ...flags, dateOrder: order || undefined })}
        />
      </Columns>
      <Checkbox
        label="Leave out bad rows (--skip-bad-rows)"
        value={flags.skipBadRows ?? false}
        onChange={(skipBadRows) => onChange({ ...flags, skipBadRows })}
      />
    </>
  );
}
