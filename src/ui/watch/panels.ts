import { onDemand } from '../parts/onDemand';

export const MovesPanel = onDemand(() => import('../moves/MovesPanel'));
export const WhyPanel = onDemand(() => import('../why/WhyPanel'));
export const NumbersPanel = onDemand(() => import('../numbers/NumbersPanel'));
