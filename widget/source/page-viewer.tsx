import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Source } from "../../src/client/index.ts";
import { useWidget } from "../context.ts";
import { Dialog } from "../dialog.tsx";
import { IconButton } from "../icon.tsx";
import type { OpenDocument, openDocument } from "./draw-page.ts";

interface Props {
  source: Extract<Source, { kind: "document" }>;
  label: string;
  onClose: () => void;
}

/** Sharp when zoomed in, and well inside a phone's limit on a canvas. */
const PIXELS_WIDE = 2400;
const MOST_ZOOM = 2.5;
const READABLE_WIDTH = 800;

/** A document's own page, with a box round the figure that was quoted from it. */
export function PageViewer({ source, label, onClose }: Props): JSX.Element {
  const { server, say } = useWidget();
  const { url, box, page: citedPage = 1 } = source;
  const [pdf, setPdf] = useState<OpenDocument>();
  const [page, setPage] = useState(citedPage);
  const [drawnPage, setDrawnPage] = useState<number>();
  const [hasFailed, setFailed] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const [zoom, setZoom] = useState(firstZoom(box));
  const paper = useRef<HTMLDivElement>(null);
  const mark = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const opening = load(server, url!, attempt);
    opening.then(setPdf, () => setFailed(true));
    return () => void opening.then(({ close }) => close()).catch(() => undefined);
  }, [attempt]);

  useEffect(() => {
    let isWanted = true;
    pdf?.draw(page, PIXELS_WIDE).then(
      (canvas) => {
        if (!isWanted) return;
        paper.current?.replaceChildren(canvas);
        setDrawnPage(page);
      },
      () => setFailed(isWanted),
    );
    return () => {
      isWanted = false;
    };
  }, [pdf, page]);

  useLayoutEffect(() => mark.current?.scrollIntoView({ block: "center", inline: "center" }), [drawnPage, zoom]);

  function retry(): void {
    setFailed(false);
    setAttempt(attempt + 1);
  }

  return (
    <Dialog title={source.document} onClose={onClose}>
      <div class="pages" tabIndex={0} role="group" aria-label={say.page(page)}>
        {(hasFailed || !drawnPage) && (
          <p class="page-status" role="status">
            {hasFailed ? say.pageFailed : say.loadingPage}
            {hasFailed && (
              <button class="button" onClick={retry}>
                {say.retry}
              </button>
            )}
          </p>
        )}
        <div class="paper" style={{ width: `${zoom * 100}%` }} hidden={hasFailed || !drawnPage}>
          <div ref={paper} />
          {box && drawnPage === citedPage && (
            <div ref={mark} class="mark" role="img" aria-label={label} style={placeOf(box)} />
          )}
        </div>
      </div>
      <div class="page-tools">
        <p>{label}</p>
        <IconButton
          icon="previous"
          label={say.previousPage}
          disabled={!pdf || page <= 1}
          onClick={() => setPage(page - 1)}
        />
        <span role="status">{pdf ? `${page} / ${pdf.pageCount}` : page}</span>
        <IconButton
          icon="next"
          label={say.nextPage}
          disabled={!pdf || page >= pdf.pageCount}
          onClick={() => setPage(page + 1)}
        />
        <IconButton icon="zoom" label={say.zoom} pressed={zoom > 1} onClick={() => setZoom(zoom > 1 ? 1 : MOST_ZOOM)} />
      </div>
    </Dialog>
  );
}

/** A browser remembers a failed import by its address, so a retry asks for another. */
async function load(server: string, path: string, attempt: number): Promise<OpenDocument> {
  const address = `${server}/widget/draw-page.js${attempt ? `?${attempt}` : ""}`;
  const drawing = (await import(address)) as { openDocument: typeof openDocument };
  return drawing.openDocument(server + path);
}

/** A whole page is too small to read on a phone, so it opens as large as will keep the whole box in view. */
function firstZoom(box: Box | undefined): number {
  if (!box) return 1;
  const [, left, , right] = box;
  return Math.max(1, Math.min(READABLE_WIDTH / innerWidth, 950 / (right - left), MOST_ZOOM));
}

function placeOf([top, left, bottom, right]: Box): Record<string, string> {
  const percent = (thousandths: number): string => `${thousandths / 10}%`;
  return { top: percent(top), left: percent(left), height: percent(bottom - top), width: percent(right - left) };
}
