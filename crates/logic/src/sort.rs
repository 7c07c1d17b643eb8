//! One copy of the sorting code for the whole crate. The standard sorts are compiled afresh for each key,
//! which adds kilobytes apiece to a WebAssembly download.

use std::cmp::Ordering;

/// As the slice's own `sort_by_key`: equal items keep their order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let order = sorted_places(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    for (place, &wanted) in order.iter().enumerate() {
        // An item that stood further left has been swapped away, perhaps more than once.
        let mut from = wanted;
        while from < place {
            from = order[from];
        }
        items.swap(place, from);
    }
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for count in 0..200 {
            let mut ours: Vec<usize> = (0..count).map(|number| number * 7919 % 211).collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |number| number % 13);
            standard.sort_by_key(|number| number % 13);
            assert_eq!(ours, standard);
        }
    }
}
