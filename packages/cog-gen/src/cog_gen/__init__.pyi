from .explaining.explainer import Explainer as Explainer
from .explaining.explainer import Explanation as Explanation
from .explaining.explainer import explain as explain
from .guarding.live import Guard as Guard
from .guarding.live import aguard as aguard
from .guarding.live import guard as guard
from .guarding.review import Guarded as Guarded
