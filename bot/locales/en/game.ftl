and = { $first } and { $last }
