import type { JSX } from 'preact';
import { encodePpm } from '../../src/image/write.ts';
import type { BugId } from '../../src/bugs/index.ts';
import { courseIds } from '../../src/courses/scenes.ts';
import type { SwapName } from '../../src/variants/named-swaps.ts';
import { traceFrame } from '../../src/render/frame.ts';
import { sceneNames } from '../../src/scene/library.ts';
import { writeScene } from '../../src/scene/write.ts';
import { poolFor } from '../canvas/pools.ts';
import { Traced } from '../canvas/Traced.tsx';
import { FileButton } from '../controls/FileButton.tsx';
import { download } from '../download.ts';
import { LiveFigure } from '../LiveFigure.tsx';
import { derived } from '../state/live.ts';
import { rig } from '../state/rig.ts';
import { meshes, missingMesh, ownScene, picture, preset, sceneName, sceneProblem, takeFiles } from './state.ts';
import { words } from './strings.ts';

const swapsOfCourse = (): SwapName[] => (preset.value.course ? [preset.value.course] : []);
const model = {
  view: rig(
    derived(() => (missingMesh.value === undefined ? preset.value.scene : { ...preset.value.scene, objects: [] })),
  ),
  setup: derived(() => ({ meshes: meshes.value, swaps: swapsOfCourse() })),
};

/** Each shows on any scene. */
const EXAMPLES: BugId[] = ['pixel-corner', 'fov-horizontal', 'size-minus-one', 'double-gamma'];
let examples = 0;

async function bringExample(): Promise<void> {
  const { scene } = model.view;
  const job = {
    scene,
    buffer: 'color' as const,
    meshes: meshes.value,
    swaps: [...swapsOfCourse(), EXAMPLES[examples++ % EXAMPLES.length] as BugId],
  };
  const grid = { columns: scene.image.width, rows: scene.image.height };
  const frame = await traceFrame(poolFor(job), job, { grid, format: 'bytes', tileCells: 20_000 });
  picture.value = new File(encodePpm(frame) as BlobPart[], 'example.ppm');
}

function SceneChoice(): JSX.Element {
  const { course, scene } = preset.value;
  const option = (value: string, name = value): JSX.Element => (
    <option key={value} value={value}>
      {name}
    </option>
  );
  return (
    <div class="step">
      <h2>{words.sceneStep}</h2>
      <select
        aria-label={words.scene}
        value={sceneName.value}
        onChange={({ currentTarget }) => (sceneName.value = currentTarget.value)}
      >
        <optgroup label={words.groups.book}>{sceneNames.map((name) => option(name))}</optgroup>
        <optgroup label={words.groups.courses}>{courseIds.map((id) => option(id, words.courses[id]))}</optgroup>
        {ownScene.value && <optgroup label={words.groups.own}>{option('', ownScene.value.name)}</optgroup>}
      </select>
      <p>
        {course ? (
          words.rules[course]
        ) : (
          <>
            {words.bookRules} <a href={`${import.meta.env.BASE_URL}formulas/`}>{words.formulas}</a>. {words.moreRules}
          </>
        )}
      </p>
      <div class="editor-bar">
        <button
          type="button"
          class="button"
          onClick={() => download(`${sceneName.value || 'scene'}.json`, [writeScene(scene)])}
        >
          {words.download}
        </button>
        <FileButton onFiles={(files) => void takeFiles(files, 'json')}>{words.ownScene}</FileButton>
      </div>
      <div role="alert">
        {sceneProblem.value && <p class="problem">{sceneProblem.value}</p>}
        {missingMesh.value !== undefined && (
          <p class="problem">
            {words.needsMesh(missingMesh.value)}{' '}
            <FileButton onFiles={(files) => void takeFiles(files, 'obj')}>{words.chooseMesh}</FileButton>
          </p>
        )}
      </div>
    </div>
  );
}

/** The most of a scene's text that is put on the page. */
const MOST_SHOWN = 50_000;

/** The two things that the doctor needs: a scene, and the reader's picture of it. */
export function Intake(): JSX.Element {
  const text = writeScene(preset.value.scene);
  return (
    <LiveFigure id="intake" caption="">
      <div class="row">
        <div class="stack">
          <SceneChoice />
          <div class="step">
            <h2>{words.pictureStep}</h2>
            <div class="obj-picker">
              <FileButton primary onFiles={(files) => void takeFiles(files)}>
                {words.choose}
              </FileButton>
              <span>{words.drop}</span>
            </div>
            <button type="button" class="button" onClick={() => void bringExample()}>
              {words.example}
            </button>
          </div>
        </div>
        <Traced model={model} of="view" setup="setup" buffers={['color']} label={words.preview} />
      </div>
      <details>
        <summary>{words.numbers}</summary>
        <ul>
          {words.conventions.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <pre>{text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text}</pre>
      </details>
      <details>
        <summary>{words.howToWrite}</summary>
        <p>{words.ppm}</p>
        <pre>{words.ppmSample}</pre>
        <p>{words.otherFormats}</p>
      </details>
    </LiveFigure>
  );
}
