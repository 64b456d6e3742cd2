import { Checkbox } from "../../components/Fields";

interface Props<V> {
  options: { value: V; label: string; detail?: string | null }[];
  value: V[];
  onChange: (value: V[]) => void;
}

/** Any number of choices from a list. */
export function Ticks<V extends string>({ options, value, onChange }: Props<V>) {
  const toggle = (one: V) =>
    onChange(value.includes(one) ? value.filter((it) => it !== one) : [...value, one]);
  const hasDetails = options.some((option) => option.detail);
  return (
    <div className="block sync-ticks" data-columns={!hasDetails}>
      {options.map(({ value: one, label, detail }) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is the input
        <label key={one} className="inline">
          <Checkbox label={label} isOn={value.includes(one)} onToggle={() => toggle(one)} />
          <span>{label}</span>
          {detail && (
            <span className="soft grow truncate" title={detail}>
              {detail}
            </span>
          )}
        </label>
      ))}
    </div>
  );
}

export function offerOptions(offers: { id: string; description: string | null }[]) {
  return offers.map(({ id, description }) => ({ value: id, label: id, detail: description }));
}
