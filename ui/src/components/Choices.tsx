import { Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import {
  ListBox,
  ListBoxItem,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  Select,
  SelectValue,
  ToggleButton,
  ToggleButtonGroup,
} from "react-aria-components";
import { Button } from "./Button";
import "./Choices.css";

interface Option<V> {
  value: V;
  label: string;
  /** Shown in place of the label. */
  content?: ReactNode;
}

export function countedOption<V>(value: V, label: string, count?: string): Option<V> {
  const content = (
    <>
      {label} {count && <span className="count">{count}</span>}
    </>
  );
  return { value, label, content };
}

interface Props<V> {
  label: string;
  options: Option<V>[];
  value: V;
  onChange: (value: V) => void;
}

/** One choice among a few, all in sight. */
export function Segments<V extends string>(props: Props<V> & { look?: "joined" | "chips" }) {
  const { label, options, value, onChange, look = "joined" } = props;
  return (
    <ToggleButtonGroup
      className={`segments-${look}`}
      aria-label={label}
      selectedKeys={[value]}
      disallowEmptySelection
    >
      {options.map((option) => (
        <ToggleButton key={option.value} id={option.value} onPress={() => onChange(option.value)}>
          {option.content ?? option.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

export function Dropdown<V extends string>(props: Props<V> & { variant?: "quiet" | "plain" }) {
  const { label, options, value, onChange, variant = "quiet" } = props;
  return (
    <Select aria-label={label} value={value} onChange={(key) => onChange(key as V)}>
      <Button variant={variant}>
        <SelectValue className="truncate">{({ selectedText }) => selectedText}</SelectValue>
        <ChevronDown />
      </Button>
      <Popover className="popover" placement="bottom end">
        <ListBox>
          {options.map((option) => (
            <ListBoxItem
              className="option"
              key={option.value}
              id={option.value}
              textValue={option.label}
            >
              {option.label}
              {option.value === value && <Check />}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </Select>
  );
}

/** A drop-down list among a form's fields. The list names itself to a screen reader. */
export function DropdownField<V extends string>(props: Props<V>) {
  return (
    <div className="field">
      <strong aria-hidden="true">{props.label}</strong>
      <Dropdown {...props} variant="plain" />
    </div>
  );
}

export interface MenuAction {
  id: string | number;
  label: string;
  run: () => void;
}

/** `children` is the button that opens the menu. */
export function ActionMenu({ actions, children }: { actions: MenuAction[]; children: ReactNode }) {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom end">
        <Menu>
          {actions.map(({ id, label, run }) => (
            <MenuItem className="option" key={id} id={id} textValue={label} onAction={run}>
              <span className="truncate">{label}</span>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
