import { Search, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import {
  FieldError,
  Input,
  Label,
  SearchField,
  type SearchFieldProps,
  Text,
  TextArea,
  TextField,
  type TextFieldProps,
} from "react-aria-components";
import { t } from "../i18n/messages";
import { IconButton } from "./Button";
import "./Fields.css";

interface FieldProps extends TextFieldProps {
  label: string;
  placeholder?: string;
  error?: string | null;
  hint?: string | null;
  /** For a text of several lines: how many are in sight. */
  rows?: number;
  /** The label is read aloud, not shown. */
  isBare?: boolean;
}

export function Field({ label, placeholder, error, hint, rows, isBare, ...props }: FieldProps) {
  return (
    <TextField
      {...props}
      className="field"
      validationBehavior="aria"
      isInvalid={!!error}
      aria-label={isBare ? label : undefined}
    >
      {!isBare && <Label>{label}</Label>}
      {rows ? (
        <TextArea placeholder={placeholder} rows={rows} />
      ) : (
        <Input placeholder={placeholder} />
      )}
      {hint && !error && (
        <Text slot="description" className="soft small">
          {hint}
        </Text>
      )}
      <FieldError className="field-error">{error}</FieldError>
    </TextField>
  );
}

interface SearchProps extends Omit<SearchFieldProps, "children"> {
  label: string;
  placeholder?: string;
  /** Shown at the end while the box is empty. */
  hint?: ReactNode;
}

export function SearchBox({ label, placeholder = label, hint, ...props }: SearchProps) {
  return (
    <SearchField {...props} className="search" aria-label={label}>
      {({ isEmpty }) => (
        <>
          <Search />
          <Input placeholder={placeholder} spellCheck={false} />
          {isEmpty ? hint : <IconButton icon={X} label={t("search-clear")} />}
        </>
      )}
    </SearchField>
  );
}

interface SwitchProps {
  label: string;
  description: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange: (isOn: boolean) => void;
}

export function SwitchRow({ label, description, isOn, isDisabled, onChange }: SwitchProps) {
  const id = useId();
  return (
    <div className="row">
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-description`} className="soft">
          {description}
        </p>
      </div>
      <input
        id={id}
        className="switch"
        type="checkbox"
        role="switch"
        aria-checked={isOn}
        aria-describedby={`${id}-description`}
        checked={isOn}
        disabled={isDisabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </div>
  );
}

interface CheckboxProps {
  /** Read aloud, not shown. */
  label: string;
  isOn: boolean;
  onToggle: (keys: { shiftKey: boolean }) => void;
}

export function Checkbox({ label, isOn, onToggle }: CheckboxProps) {
  return (
    <input
      className="checkbox"
      type="checkbox"
      aria-label={label}
      checked={isOn}
      // React makes a checkbox's change from its click.
      onChange={({ nativeEvent }) => onToggle(nativeEvent as MouseEvent)}
    />
  );
}

/** A checkbox with its label in sight. */
export function Tick({ children, ...props }: CheckboxProps & { children?: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is the input
    <label className="inline tick">
      <Checkbox {...props} />
      <span>{props.label}</span>
      {children}
    </label>
  );
}
