import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Picture } from "./Picture";

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
  picture?: string;
}

interface PickProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** One of a few, all in view. Options with hints stand below each other. */
export function Choice<Value>({ label, options, value, onChange }: PickProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={options.some((option) => option.hint) ? "stack tight" : "row"}>
        {options.map((option) => (
          <label class="option" key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span class="choice">
              {option.picture && <Picture emoji={option.picture} />}
              <span>
                {option.label}
                {option.hint && <small>{option.hint}</small>}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many, folded away. */
export function Select<Value>({ label, options, value, onChange }: PickProps<Value>) {
  return (
    <Field label={label}>
      <select
        class="input"
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => {
          const chosen = options[Number(event.currentTarget.value)];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps) {
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="switch" />
      <span class="grow">
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
