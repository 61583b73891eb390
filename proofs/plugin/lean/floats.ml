(* Z3 turns each float into bits, and then gets nowhere with the quantifiers around it. Here a float
   is a NaN or has a place on the line of the reals, and arithmetic on floats is any function. *)

open Script

let theory =
  {|(declare-sort hf_F 0)
    (declare-fun hf_place (hf_F) Real)
    (declare-fun hf_unspecified (hf_F) Real)
    (declare-fun hf_fp.isNaN (hf_F) Bool)
    (define-fun hf_fp.isInfinite ((x hf_F)) Bool
      (and (not (hf_fp.isNaN x)) (or (< MOST (hf_place x)) (< (hf_place x) (- MOST)))))
    (define-fun hf_fp.isZero ((x hf_F)) Bool (and (not (hf_fp.isNaN x)) (= (hf_place x) 0.0)))
    (define-fun hf_fp.to_real ((x hf_F)) Real
      (ite (or (hf_fp.isNaN x) (hf_fp.isInfinite x)) (hf_unspecified x) (hf_place x)))
    (define-fun hf_fp.leq ((x hf_F) (y hf_F)) Bool
      (and (not (hf_fp.isNaN x)) (not (hf_fp.isNaN y)) (<= (hf_place x) (hf_place y))))
    (define-fun hf_fp.lt ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (not (hf_fp.leq y x))))
    (define-fun hf_fp.eq ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (hf_fp.leq y x)))
    (declare-fun hf_fp.isPositive (hf_F) Bool)
    (declare-fun hf_fp.isNegative (hf_F) Bool)
    (declare-fun hf_fp.neg (hf_F) hf_F)
    (declare-fun hf_fp.abs (hf_F) hf_F)
    (declare-fun hf_fp.add (RoundingMode hf_F hf_F) hf_F)
    (declare-fun hf_fp.sub (RoundingMode hf_F hf_F) hf_F)
    (declare-fun hf_fp.mul (RoundingMode hf_F hf_F) hf_F)
    (declare-fun hf_fp.div (RoundingMode hf_F hf_F) hf_F)|}

let for_sort (sort, most) =
  let put word by = Str.global_replace (Str.regexp_string word) by in
  parse (put "MOST" (Printf.sprintf "%.1f" most) (put "hf_F" ("hf_" ^ sort) theory))

let sorts = [ ("Float32", Int32.float_of_bits 0x7f7fffffl); ("Float64", max_float) ]
let has words t = List.exists (fun word -> List.mem word words) (atoms t)
let occur = List.exists (has (List.map fst sorts))

(* The value of a constant, if it is a double exactly. *)
let rec exactly = function
  | Atom text -> Option.bind (float_of_string_opt text) (fun x -> if Printf.sprintf "%.1f" x = text && Float.is_integer x then Some x else None)
  | List [ Atom "-"; t ] -> Option.map Float.neg (exactly t)
  | List [ Atom "/"; top; bottom ] -> (
      match (exactly top, exactly bottom) with
      | Some x, Some y when fst (Float.frexp y) = 0.5 -> Some (x /. y)
      | _ -> None)
  | _ -> None

(* WP writes a constant as a real that is rounded. One that needs no rounding has its own place. *)
let constants terms =
  let note found t =
    let known real = call "and" [ call "not" [ call "hf_fp.isNaN" [ t ] ]; call "=" [ call "hf_place" [ t ]; real ] ] in
    match t with
    | List [ Atom (("to_f32" | "to_f64") as rounding); real ] -> (
        match exactly real with
        | Some x when rounding = "to_f64" || Int32.float_of_bits (Int32.bits_of_float x) = x -> call "assert" [ known real ] :: found
        | _ -> found)
    | _ -> found
  in
  List.sort_uniq compare (List.fold_left (fold note) [] terms)

(* An axiom about bits is dropped. Any other operation is left with the wrong sorts, so Z3 refuses
   the goal, and the next try has it. *)
let abstract terms =
  let rename = function
    | Atom word when List.mem_assoc word sorts || String.starts_with ~prefix:"fp." word -> Atom ("hf_" ^ word)
    | t -> t
  in
  let is_about_bits = function List [ Atom "assert"; (List (Atom "forall" :: _) as t) ] -> has [ "fp"; "to_fp" ] t | _ -> false in
  let check = call "check-sat" [] in
  let kept = List.filter (fun t -> not (is_about_bits t || t = check)) terms in
  List.concat_map for_sort sorts @ List.map (map rename) kept @ constants kept @ [ check ]
