import './evaluate.css';
import { Download, Gauge, Play } from 'lucide-react';
import { useState } from 'react';
import type { ChosenFile } from '../../../shared/chosen-files.ts';
import { EXPERIMENTS, isAboutDiscovery, type ExperimentName } from '../../../shared/evaluation.ts';
import { ANNOTATION_METHODS, type AnnotationMethod } from '../../../shared/methods.ts';
import { Choice } from '../../controls/choice.tsx';
import { EmptyState } from '../../controls/empty-state.tsx';
import { useAnswer } from '../../engine/answers.ts';
import { act, ask, showProblem } from '../../engine/requests.ts';
import type { ScreenProps } from '../../shell/place.ts';
import { Results } from './results.tsx';

export function EvaluateScreen({ overview: { corpora }, goTo }: ScreenProps) {
  const [experiment, setExperiment] = useState<ExperimentName>('quick');
  const [method, setMethod] = useState<AnnotationMethod>('default');
  const [testCorpus, setTestCorpus] = useState('');
  const [keywordSets, setKeywordSets] = useState<ChosenFile>();
  const { data: evaluations = [] } = useAnswer('evaluations');
  const evaluation = evaluations.find((one) => one.experiment === experiment);
  const tests = Object.fromEntries([
    ['', 'Test on a fifth, held out'] as const,
    ...corpora.map(({ name }) => [name, `Test on “${name}”`] as const),
  ]);
  const { title, about } = EXPERIMENTS[experiment];
  const needsCorpus = isAboutDiscovery(experiment) && !testCorpus;

  return (
    <div className="screen evaluate-screen">
      <header className="toolbar">
        <h1>Evaluate</h1>
        {corpora.length > 0 && (
          <Choice label="Test photos" options={tests} value={testCorpus} onChoose={setTestCorpus} />
        )}
      </header>
      {corpora.length > 0 ? (
        <>
          <nav className="side-list" aria-label="Experiments">
            {(Object.keys(EXPERIMENTS) as ExperimentName[]).map((name) => (
              <button key={name} aria-current={name === experiment} onClick={() => setExperiment(name)}>
                {EXPERIMENTS[name].title}
              </button>
            ))}
          </nav>
          <article className="experiment" aria-label={title}>
            <header>
              <h2>{title}</h2>
              {evaluation &&
                (['csv', 'svg'] as const).map((format) => (
                  <button
                    key={format}
                    className="button"
                    onClick={() => act('exportEvaluation', { experiment, format })}
                  >
                    <Download /> {format.toUpperCase()}
                  </button>
                ))}
              {experiment === 'quick' && (
                <Choice label="Method" options={ANNOTATION_METHODS} value={method} onChoose={setMethod} />
              )}
              {experiment === 'graphs' && (
                <button
                  className="button"
                  onClick={() => void ask('chooseKeywordSets').then(setKeywordSets, showProblem)}
                >
                  {keywordSets?.name ?? 'Add keyword sets…'}
                </button>
              )}
              <button
                className="button primary"
                disabled={needsCorpus}
                onClick={() =>
                  act('evaluate', {
                    experiment,
                    method,
                    testCorpus: testCorpus || undefined,
                    keywordSets: experiment === 'graphs' ? keywordSets?.ticket : undefined,
                  })
                }
              >
                <Play /> Run
              </button>
              <p className="muted">{about}</p>
            </header>
            {evaluation ? (
              <Results evaluation={evaluation} onTeach={(teach) => goTo({ screen: 'sources', teach })} />
            ) : needsCorpus ? (
              <EmptyState icon={Gauge} title="Choose a corpus to test on">
                <p>
                  Topics are scored against groups that are known, which a held-out fifth does not have. At
                  the top, choose a corpus file with labels, or a folder with a subfolder for each subject.
                </p>
              </EmptyState>
            ) : (
              <EmptyState icon={Gauge} title="Not run yet">
                <p>
                  Press Run. No keyword is changed. The papers’ methods first compute their own descriptors,
                  which takes about as long as an import.
                </p>
              </EmptyState>
            )}
          </article>
        </>
      ) : (
        <EmptyState icon={Gauge} title="Nothing to measure yet">
          <p>
            Add some photos. This screen then hides a part of their keywords, and sees how well they are
            suggested.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
