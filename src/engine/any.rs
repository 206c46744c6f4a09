//! Positions and moves with their types erased, so that one screen and one history serve every game.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

trait Comparable: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<T: Any + Debug + Send + Sync + Eq + Hash> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

trait Notated: Comparable + Display {}
impl<T: Comparable + Display> Notated for T {}

macro_rules! erased {
    ($name:ident, $inner:ident $(, $bound:ident)?) => {
        #[derive(Clone, Debug)]
        pub struct $name(Arc<dyn $inner>);

        impl $name {
            pub fn new(value: impl Any + Debug + Send + Sync + Eq + Hash $(+ $bound)?) -> Self {
                Self(Arc::new(value))
            }

            pub fn get<T: Any>(&self) -> &T {
                (&*self.0 as &dyn Any).downcast_ref().expect("a game is given only its own positions and moves")
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                (*self.0).equals(&*other.0)
            }
        }

        impl Eq for $name {}

        impl Hash for $name {
            fn hash<H: Hasher>(&self, state: &mut H) {
                (*self.0).hash_into(state);
            }
        }
    };
}

erased!(AnyPosition, Comparable);
erased!(AnyMove, Notated, Display);

impl Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}
