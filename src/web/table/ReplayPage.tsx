import { type ReactNode, useEffect, useState } from 'react';
import { useSearch } from 'wouter';
import brokenShield from '~icons/broken-shield';
import type { Viewer } from '../../core/game.ts';
import type { TableReplay } from '../../protocol/api.ts';
import { api } from '../shell/api.ts';
import { Curtain, Loading } from './Curtain.tsx';
import { ReplayTable } from './replay/ReplayTable.tsx';

function viewerIn(search: string): Viewer {
  const viewer = new URLSearchParams(search).get('viewer') ?? '';
  if (viewer === 'referee') return viewer;
  return /^\d+$/.test(viewer) ? Number(viewer) : 'public';
}

function FetchedReplay({ id, viewer }: { id: string; viewer: Viewer }): ReactNode {
  const [replay, setReplay] = useState<TableReplay | Error>();
  useEffect(() => {
    api<TableReplay>('GET', `/tables/${encodeURIComponent(id)}/replay?viewer=${viewer}`).then(setReplay, setReplay);
  }, [id, viewer]);
  if (replay instanceof Error)
    return <Curtain icon={brokenShield} title="This replay cannot be opened" detail={replay.message} />;
  return replay ? <ReplayTable replay={replay} viewer={viewer} /> : <Loading />;
}

/** A game's past as `?viewer=` saw it, or as an onlooker did. */
export function ReplayPage({ id }: { readonly id: string }): ReactNode {
  const viewer = viewerIn(useSearch());
  return <FetchedReplay key={`${id}:${viewer}`} id={id} viewer={viewer} />;
}
