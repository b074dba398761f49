import { type ReactNode, useState } from 'react';
import { percent } from '../../src-core/numbers';
import type { Preview } from '../../src-main/commands/editor-protocol';
import { Callout } from '../ui/parts';
import { counted } from '../ui/words';

/** Larger pictures are shrunk, and need smoothing for that. */
const CRISP_BELOW = 420;

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The very files that would be written, with one of the pictures on show. */
export function ExportPreview({ preview }: { preview: Preview }): ReactNode {
  const { files, fileCount, pictures, pages, foreign, warnings } = preview;
  const [chosen, choose] = useState('');
  const [isSmall, setSmall] = useState(false);
  const picture = pictures.find(({ name }) => name === chosen) ?? pictures.at(0);
  const page = pages.find(({ image }) => image === picture?.name) ?? pages.at(0);
  return (
    <>
      <div className="export-picture checker">
        {picture ? (
          <img
            src={picture.address}
            alt={`Preview of ${picture.name}`}
            data-crisp={isSmall || undefined}
            onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
              setSmall(Math.max(naturalWidth, naturalHeight) < CRISP_BELOW)
            }
          />
        ) : (
          <p className="muted">{page ? 'The sheet is too large to show.' : 'There is no picture to show.'}</p>
        )}
      </div>
      <p className="muted small" role="status">
        {page &&
          `${page.width} × ${page.height} px, ${percent(page.fill)} full · ${counted(pages.length, 'page')} · `}
        {counted(fileCount, 'file')}
      </p>
      <ul className="export-files" aria-label="Files" tabIndex={0}>
        {files.map(({ name, bytes }) => (
          <li key={name} className={foreign.includes(name) ? 'tone warning' : undefined}>
            {pictures.some((each) => each.name === name) ? (
              <button
                type="button"
                className="ellipsis"
                aria-pressed={name === picture?.name}
                onClick={() => choose(name)}
              >
                {name}
              </button>
            ) : (
              <span className="ellipsis">{name}</span>
            )}
            <span className="muted">{sizeText(bytes)}</span>
          </li>
        ))}
      </ul>
      {warnings.map((warning) => (
        <Callout key={warning} tone="warning">
          {warning}
        </Callout>
      ))}
    </>
  );
}
