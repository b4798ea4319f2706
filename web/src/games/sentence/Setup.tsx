import type { PlayerSettings, Settings } from "../../generated/sentence";
import { Choice, type Option, Select, Toggle } from "../../ui/fields";
import type { SetupProps } from "../contract";

type Props = SetupProps<Settings>;
type KeysOf<Value> = {
  [K in keyof Settings]: Settings[K] extends Value ? K : never;
}[keyof Settings];

const TARGETS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => ({ value, label: `${value}` }));
const AS_THE_TABLE = { value: null, label: "Same as the table" };

function limits(unit: string, values: number[]): Option<number | null>[] {
  const lengths = values.map((value) => ({ value, label: `${value} ${unit}` }));
  return [...lengths, { value: null, label: "No limit" }];
}

const SECONDS = limits("seconds", [15, 30, 60, 120, 300]);
const TIMERS = [
  ["challenge_seconds", "Time to challenge", SECONDS],
  ["reason_seconds", "Time to give a reason", SECONDS],
  ["ruling_seconds", "Time for the judge", SECONDS],
  ["verdict_seconds", "Time to read an explanation", SECONDS],
  ["time_limit_minutes", "Time for the whole game", limits("minutes", [5, 10, 15, 20, 30, 45, 60])],
] as const;

function Switch(props: Props & { name: KeysOf<boolean>; label: string; hint: string }) {
  const { settings, change, name, label, hint } = props;
  return (
    <Toggle
      label={label}
      hint={hint}
      checked={settings[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
}

function EachPlayer({ settings, players, change }: Props) {
  return (
    <>
      {players.map(({ id, name }) => {
        const own = settings.players[id] ?? { target: null, coach: null };
        const set = (part: Partial<PlayerSettings>) =>
          change({ players: { ...settings.players, [id]: { ...own, ...part } } });
        return (
          <div key={id} class="stack tight">
            <Select
              label={`Sentences for ${name} to win`}
              options={[AS_THE_TABLE, ...TARGETS]}
              value={own.target}
              onChange={(target) => set({ target })}
            />
            <Toggle
              label={`Coach for ${name}`}
              checked={own.coach ?? settings.coach}
              onChange={(coach) => set({ coach: coach === settings.coach ? null : coach })}
            />
          </div>
        );
      })}
    </>
  );
}

function Rules(props: Props) {
  const { settings, players, change } = props;
  const people = players.filter((player) => !player.computer);
  return (
    <>
      <Switch {...props} name="open_hands" label="Open hands" hint="Everyone sees every tile." />
      <Switch {...props} name="check_tense" label="Check the tense" hint="WHAT must match WHEN." />
      <Switch
        {...props}
        name="failed_challenge_costs"
        label="Wrong challenges cost"
        hint="You may not challenge the next sentence."
      />
      <Choice<Settings["standard"]>
        label="Sentences"
        options={[
          { value: "grammar", label: "Can be silly" },
          { value: "sense", label: "Must make sense" },
          { value: "truth", label: "Must be true" },
        ]}
        value={settings.standard}
        onChange={(standard) => change({ standard })}
      />
      <Select
        label="Judge"
        options={[
          { value: null, label: "The host" },
          ...people.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={people.find(({ id }) => id === settings.judge)?.id ?? null}
        onChange={(judge) => change({ judge })}
      />
    </>
  );
}

export function Setup(props: Props) {
  const { settings, change } = props;
  return (
    <div class="stack tight">
      <Select
        label="Sentences to win"
        options={TARGETS}
        value={settings.target}
        onChange={(target) => change({ target })}
      />
      <details>
        <summary>Help for players</summary>
        <div class="stack">
          <Switch {...props} name="coach" label="Coach" hint="A wrong tile comes back, with why." />
          <Switch {...props} name="hints" label="Hints" hint="Players can ask what to play." />
          <EachPlayer {...props} />
        </div>
      </details>
      <details>
        <summary>Rules and judge</summary>
        <div class="stack">
          <Rules {...props} />
        </div>
      </details>
      <details>
        <summary>Timers</summary>
        <div class="stack">
          <p class="quiet">Someone who plays alone with the computer is never hurried.</p>
          {TIMERS.map(([name, label, options]) => (
            <Select
              key={name}
              label={label}
              options={options}
              value={settings[name]}
              onChange={(length) => change({ [name]: length })}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>Colours</summary>
        <div class="stack">
          <Choice<Settings["palette"]>
            label="Tile colours"
            options={[
              { value: "standard", label: "Standard", hint: "Green, blue, yellow, red" },
              {
                value: "colourful-semantics",
                label: "Colourful Semantics",
                hint: "Who orange, doing yellow, where blue, when brown",
              },
            ]}
            value={settings.palette}
            onChange={(palette) => change({ palette })}
          />
          <Switch
            {...props}
            name="colour_cues"
            label="Colours in the hand"
            hint="Without them, players work out where each tile goes."
          />
        </div>
      </details>
    </div>
  );
}
