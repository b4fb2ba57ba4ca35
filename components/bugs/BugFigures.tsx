import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BugId } from '../../src/bugs/index.ts';
import type { Scene } from '../../src/tracer/description.ts';
import { orbiting } from '../canvas/subject.ts';
import { Traced } from '../canvas/Traced.tsx';
import { Segments } from '../controls/Switch.tsx';
import { useFigure, useOwnParams } from '../figure-state.ts';
import { choice } from '../state/choice.ts';
import type { Param } from '../state/param.ts';
import { strings } from '../strings.ts';
import { bugUrl } from './text.tsx';

export interface Exhibit {
  id: BugId;
  title: string;
  looks: string;
  scene: Scene;
  pixels: boolean;
  stills: { wrong: string; right: string };
}

/** A scene with a bug and without, from one camera. */
export function BugPair({ id, looks, scene, pixels, stills }: Exhibit): JSX.Element {
  const model = useMemo(() => ({ view: orbiting(scene) }), []);
  useOwnParams({ [`${id}.eye`]: model.view.controls.eye as Param<unknown> });
  const common = { model, of: 'view', pixels, orbit: true };
  return (
    <div class="row pair">
      <Traced
        {...common}
        buffers={['color']}
        swaps={[id]}
        still={stills.wrong}
        title={strings.wrong}
        label={looks.slice(0, -1)}
      />
      <Traced {...common} buffers={['color']} still={stills.right} title={strings.right} label={strings.withoutBug} />
    </div>
  );
}

/** A chapter's bugs, one at a time. */
export function BugSwitch({ exhibits }: { exhibits: [Exhibit, ...Exhibit[]] }): JSX.Element {
  const figure = useFigure();
  const bug = useMemo(() => choice(strings.bug, Object.fromEntries(exhibits.map(({ id, title }) => [id, title]))), []);
  useOwnParams({ bug });
  const shown = exhibits.find(({ id }) => id === bug.value) ?? exhibits[0];
  return (
    <div class="stack">
      {exhibits.length > 1 && (
        <div class="controls" onClick={() => (figure.inspected.value = undefined)}>
          <Segments param={bug} />
        </div>
      )}
      <BugPair key={shown.id} {...shown} />
      <p class="bug-looks">
        <a href={bugUrl(shown.id)}>{shown.title}</a>. {shown.looks}
      </p>
    </div>
  );
}
