"""A state as a scikit-learn script."""

from svmbook.playground.fitting import Fit
from svmbook.playground.state import State

KERNELS = {
    "polynomial": 'kernel="poly", degree={degree}, gamma=1, coef0=1',
    "radial": 'kernel="rbf", gamma={gamma}',
}
COSTS = {
    "margin": "At this cost no point buys any slack: the margin is hard.",
    "budget": "At this cost the slack adds up to the budget of {budget}.",
}
HIGH_COST = 1000
SLOW = "SVC can be very slow at so high a cost. If it is, lower C."
SCRIPT = """\
import matplotlib.pyplot as plt
import numpy as np
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.svm import SVC

points = np.array([
{rows}
])
X, y = points[:, :2], points[:, 2]

# scikit-learn's C is a cost, not a budget.
{remark}model = SVC({kernel}, C={cost!r}, tol=1e-6).fit(X, y)

DecisionBoundaryDisplay.from_estimator(
    model, X, response_method="decision_function", plot_method="contour",
    levels=[-1, 0, 1], colors="black", linestyles=["--", "-", "--"],
)
plt.scatter(*X[y < 0].T, marker="o")
plt.scatter(*X[y > 0].T, marker="^")
plt.scatter(*model.support_vectors_.T, s=150, facecolors="none", edgecolors="black")
plt.gca().set_aspect("equal")
plt.show()
"""


def script(fit: Fit, state: State) -> str:
    """Python that fits the same points with `SVC` and draws the same boundary."""
    name, settings = state.settings.fit, state.settings._asdict()
    rows = [f"    [{x1}, {x2}, {y:.0f}]," for x1, x2, y in state.points.tolist()]
    remarks = [COSTS[name].format(**settings)] if name in COSTS else []
    remarks += [SLOW] if fit.cost >= HIGH_COST else []
    return SCRIPT.format(
        rows="\n".join(rows),
        remark="".join(f"# {remark}\n" for remark in remarks),
        kernel=KERNELS.get(name, 'kernel="linear"').format(**settings),
        cost=float(f"{fit.cost:.10g}"),
    )
