import type { Hit } from '../interaction/hit.ts';
import type { Shares } from '../materials/bsdf.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';

/** A ray that a hit sends on. */
export interface Bounce {
  kind: 'reflection' | 'refraction';
  ray: Ray;
  /** That of its colour in the hit's. */
  share: number;
  /** The product of the shares on the way from the eye. */
  throughput: number;
}

/** A branch with less throughput than this gives its share to the other. */
const NEGLIGIBLE = 1e-3;
/** Past this depth that bar rises, to thin out light that is trapped. */
const DEEP = 8;

export function dropFaintBranch(
  shares: Shares,
  depth: number,
  throughput: number,
): void {
  const { reflectance, transmittance } = shares;
  const fainter = throughput * Math.min(reflectance, transmittance);
  if (fainter >= NEGLIGIBLE * Math.max(1, depth / DEEP)) return;
  const both = reflectance + transmittance;
  shares.reflectance = reflectance >= transmittance ? both : 0;
  shares.transmittance = both - shares.reflectance;
}

/** The rays that a hit sends on: none, a mirror's one, or a glass's two. */
export function bounces(
  this: Stages,
  ray: Ray,
  hit: Hit,
  depth: number,
  throughput: number,
): Bounce[] {
  const found: Bounce[] = [];
  const shares = this.divideLight(hit);
  if (shares.reflectance + shares.transmittance === 0) return found;
  dropFaintBranch(shares, depth, throughput);
  const { reflectance, transmittance } = shares;

  // Two branches never outweigh their parent, so the tree stays small whatever
  // the material.
  const most = Math.max(1, reflectance + transmittance);
  if (reflectance > 0)
    found.push({
      kind: 'reflection',
      ray: this.reflectedRay(ray, hit),
      share: reflectance,
      throughput: (throughput * reflectance) / most,
    });
  const refracted = transmittance > 0 && this.refractedRay(ray, hit);
  if (refracted)
    found.push({
      kind: 'refraction',
      ray: refracted,
      share: transmittance,
      throughput: (throughput * transmittance) / most,
    });
  return found;
}
