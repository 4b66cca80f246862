import type { ReactNode } from 'react';
import { onDemand } from '../parts/onDemand';

export const MovesPanel = onDemand(() => import('../moves/MovesPanel'));
export const WhyPanel = onDemand(() => import('../why/WhyPanel'));
export const NumbersPanel = onDemand(() => import('../numbers/NumbersPanel'));

/** It stands under the toy, and arrives with Why's panel. */
export function CallStack(): ReactNode {
  const why = WhyPanel.useCode(true);
  return why && <why.CallStack />;
}
