import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { pictureAddress } from '../host/pictures';
import { call } from '../host/transport';
import { attempt, notify } from '../state/notices';
import type { AssetView } from '../state/studio';
import type { Subject } from '../state/subject';
import { Button } from '../ui/Button';
import { Section } from '../ui/parts';
import { counted, whenText } from '../ui/words';

type Take = AssetView['takes'][number];

function titleOf({ kind, pictureCount }: Take): string {
  if (kind === 'animation') return counted(pictureCount, 'frame');
  if (kind === 'sprite') return `${counted(pictureCount, 'frame')}, before a sprite was saved`;
  if (kind === 'graph') return 'State graph';
  if (kind === 'request')
    return pictureCount > 0 ? `Settings and ${counted(pictureCount, 'picture')}` : 'Settings';
  return kind === 'reference' ? 'Reference' : 'Packed output';
}

/** An animation's earlier takes. Those of the asset as a whole are listed with the reference. */
export function Takes({ view, subject }: { view: AssetView; subject: Subject }): ReactNode {
  const shown = subject.animation?.name ?? null;
  const takes = view.takes.filter(
    ({ animation, retouched }) => animation === shown || retouched.some((name) => name === shown),
  );
  const restore = async (take: string): Promise<void> => {
    await call('restore_take', { asset: view.name, take });
    notify({ tone: 'good', text: 'Restored. What it replaced is a take now.' });
  };
  if (takes.length === 0) return null;
  return (
    <Section title="Earlier takes">
      <ul className="stack">
        {takes.map((take) => (
          <li key={take.id} className="take">
            <div className="row">
              <div className="spacer">
                <strong>{titleOf(take)}</strong>
                <p className="muted small ellipsis">{`Replaced ${whenText(take.at)} · ${take.by}`}</p>
              </div>
              <Button icon={History} onClick={() => attempt(() => restore(take.id))}>
                Restore
              </Button>
            </div>
            <div className="take-pictures">
              {take.pictures.map((picture) => (
                <img
                  key={picture.path}
                  src={pictureAddress(picture)}
                  alt=""
                  loading="lazy"
                  draggable={false}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
