import { useState } from "preact/hooks";
import type { Goal, Learner } from "../generated/records";
import { about, api } from "../net/api";
import { Button } from "../ui/Button";
import { DialogButton } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { MakePdf } from "../ui/MakePdf";
import { Problem, useLoaded, useTask } from "../ui/tasks";
import { counted } from "../ui/text";
import type { Work } from "../ui/work";
import { saveFile } from "./files";

interface Props {
  learner: Learner;
  onChanged(): void;
}

const PERCENTS = [50, 60, 70, 75, 80, 85, 90, 95, 100].map((n) => ({ value: n, label: `${n}%` }));
const RUNS = [1, 2, 3, 4, 5].map((n) => ({ value: n, label: counted(n, "lesson") }));

function GoalForm({ learner, onChanged }: Props) {
  const { busy, problem, run } = useTask();
  const skills = useLoaded("about", about).value?.skills ?? [];
  const [goal, setGoal] = useState<Goal>(
    learner.goal?.goal ?? { skill: learner.weak[0] ?? null, percent: 80, lessons: 3 },
  );
  const bind = <Key extends keyof Goal>(key: Key) => ({
    value: goal[key],
    onChange: (value: Goal[Key]) => setGoal({ ...goal, [key]: value }),
  });
  const save = (body?: Goal) =>
    run(async () => {
      await api(`pupils/${learner.pupil}/goal`, { method: body ? "PUT" : "DELETE", body });
      onChanged();
    });
  const options = skills.map(({ id, label }) => ({ value: id, label }));
  return (
    <>
      <Select
        label="Skill"
        options={[{ value: null, label: "All skills" }, ...options]}
        {...bind("skill")}
      />
      <Select label="Right without help" options={PERCENTS} {...bind("percent")} />
      <Select label="Lessons running" options={RUNS} {...bind("lessons")} />
      <div class="row">
        <Button tone="go" disabled={busy} onClick={() => save(goal)}>
          Save the goal
        </Button>
        {learner.goal && (
          <Button disabled={busy} onClick={() => save()}>
            Have no goal
          </Button>
        )}
      </div>
      <Problem>{problem}</Problem>
    </>
  );
}

export function GoalCard(props: Props) {
  const { name, pupil, goal } = props.learner;
  const print = (paper: string, work: Work) =>
    saveFile(`pupils/${pupil}`, `${name}, report.pdf`, work, { form: "report", paper });
  return (
    <section class="card">
      <div class="row">
        <div class="record-title">
          <h2>Goal</h2>
          <p>
            {goal ? `${goal.wording}. ` : "None is set."} <b>{goal?.progress}</b>
          </p>
        </div>
        <DialogButton
          label={goal ? "Change the goal" : "Set a goal"}
          title={`A goal for ${name}`}
          icon="flag"
        >
          {() => <GoalForm {...props} />}
        </DialogButton>
        <DialogButton label="Report for a parent" title={`A report on ${name}`} icon="print">
          {() => (
            <>
              <p>One page, which names no other child.</p>
              <MakePdf make={print} />
            </>
          )}
        </DialogButton>
      </div>
    </section>
  );
}
